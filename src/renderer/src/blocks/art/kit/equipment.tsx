import type { ReactNode } from 'react';
import { Glass, Lines, Panes, Patch } from './markings';
import { card } from './outlines';
import { ink } from './palette';
import { At, type Placed, type Scaled } from './placement';
import type { Facing } from './projection';
import { Box, Prism } from './solids';

export function Rack({
  at,
  scale,
  tone,
  units = 5,
  lights = ink.primary,
}: Scaled & { units?: number; lights?: string }): ReactNode {
  const height = units * 22;
  return (
    <At at={at} scale={scale}>
      <Box
        size={[66, 60, height + 12]}
        tone={tone}
        left={
          <>
            <Panes width={62} height={height} columns={1} rows={units} colour={ink.black} />
            <Lines x={-8} width={26} count={units} gap={22} colour={lights} />
            <Panes
              x={19}
              width={8}
              height={height}
              columns={1}
              rows={units * 3}
              colour={ink.white}
              where={(_, row) => row % 3 === 1}
            />
          </>
        }
        right={<Panes width={40} height={height - 8} columns={1} rows={units * 2} colour={ink.night} />}
      />
    </At>
  );
}

interface ScreenProps extends Placed {
  width: number;
  height: number;
  facing?: Facing;
  children: ReactNode;
}

export function Screen({ width, height, children, ...placing }: ScreenProps): ReactNode {
  return (
    <Prism outline={card(width, height)} depth={8} {...placing}>
      <Glass width={width - 12} height={height - 12} />
      {children}
    </Prism>
  );
}

export function Laptop({ at, scale, children }: Scaled & { children: ReactNode }): ReactNode {
  return (
    <At at={at} scale={scale}>
      <Screen at={[0, -48, 60]} width={150} height={106}>
        {children}
      </Screen>
      <Prism at={[0, 0, 7]} outline={card(150, 96, 7)} facing="up" depth={7}>
        <Panes y={-14} width={130} height={48} columns={11} rows={4} colour={ink.night} />
        <Patch y={28} width={44} height={24} colour={ink.steel} />
      </Prism>
    </At>
  );
}
