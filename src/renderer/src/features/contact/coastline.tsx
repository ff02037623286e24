import { geoGraticule, geoMercator, geoPath } from 'd3-geo';
import { useMemo, type ReactNode } from 'react';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-50m.json?raw';
import styles from './contact.module.css';

// Natural Earth's land, with no borders: a stand should not have to take sides on one.
const world = JSON.parse(atlas) as Topology;
const land = Object.values(world.objects).map((shapes) => feature(world, shapes));

/** The land round a point, which is drawn at the origin. */
export default function Coastline({
  latitude,
  longitude,
}: {
  latitude: number;
  longitude: number;
}): ReactNode {
  const { shore, grid } = useMemo(() => {
    const projection = geoMercator()
      .rotate([-longitude, 0])
      .center([0, latitude])
      .scale(2600)
      .translate([0, 0])
      .precision(0)
      .clipExtent([
        [-310, -230],
        [310, 230],
      ]);
    const draw = geoPath(projection).digits(1);
    return {
      shore: land.map((shape) => draw(shape)).join(''),
      grid: draw(geoGraticule().step([2, 2])()) ?? '',
    };
  }, [latitude, longitude]);

  return (
    <>
      <path d={shore} className={styles.land} />
      <path d={grid} className={styles.grid} />
    </>
  );
}
