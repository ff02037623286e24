import { useEffect, useRef, type ReactNode } from 'react';
import { useMotion } from '@/lib/motion';

// tsparticles leaks about 22 MB on every mount. So there is one field, which is paused and moved, never rebuilt.
const host = document.createElement('div');
let field: ReturnType<typeof load> | undefined;

async function load() {
  const { createField } = await import('./particle-field');
  return createField(host);
}

export function Particles({ className }: { className?: string }): ReactNode {
  const slot = useRef<HTMLDivElement>(null);
  const isMoving = useMotion();

  useEffect(() => {
    if (!slot.current || !isMoving) return undefined;
    slot.current.append(host);

    const watcher = new IntersectionObserver((entries) => {
      const isInView = entries.at(-1)?.isIntersecting;
      void (field ??= load()).then((particles) => (isInView ? particles?.play() : particles?.pause()));
    });
    watcher.observe(slot.current);
    return () => {
      watcher.disconnect();
      void field?.then((particles) => particles?.pause());
    };
  }, [isMoving]);

  return <div ref={slot} aria-hidden className={className} />;
}
