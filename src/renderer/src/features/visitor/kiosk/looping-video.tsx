import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Clip } from '@shared/content/video';
import { timings } from '@shared/timings';
import { Film, play, Poster } from '@/blocks/video/film';
import { useMotion } from '@/ui/motion';
import styles from './looping-video.module.css';

interface Props {
  clip: Clip;
  /** Shown only if the video cannot be. */
  title: string;
  onDone: () => void;
}

/** A silent video's one turn in a loop. One that is missing, broken or stuck gives way after the time of a slide. */
export function LoopingVideo({ clip, title, onDone }: Props): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const isMoving = useMotion();
  const [isBroken, setBroken] = useState(false);
  const giveWay = useEffectEvent(onDone);

  useEffect(() => {
    const video = ref.current;
    if (!isMoving) return video?.pause();
    play(video);
    let reached = video?.currentTime;
    const watchdog = setInterval(() => {
      if (!ref.current || ref.current.currentTime === reached) giveWay();
      reached = ref.current?.currentTime;
    }, timings.attractSlide);
    return () => clearInterval(watchdog);
  }, [isMoving]);

  return (
    <div className={styles.screen} data-film={isBroken ? 'broken' : 'whole'}>
      {isBroken ? (
        <Poster clip={clip} />
      ) : (
        <Film
          ref={ref}
          clip={clip}
          muted
          aria-label={title}
          onEnded={onDone}
          onError={({ target, currentTarget }) => target === currentTarget && setBroken(true)}
        />
      )}
      {isBroken && <p>{title}</p>}
    </div>
  );
}
