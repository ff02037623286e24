import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Clip } from '@shared/content/video';
import { videoStages } from '@shared/tours/presentation';
import { useT } from '@/platform/language/translate';
import { watched } from '@/platform/video/watching';
import { Film, play, Poster } from '../../video/film';
import { PlayMark, Unavailable } from '../../video/player';
import type { LayoutProps, Playback } from './parts';
import styles from './video.module.css';

interface Props {
  clip: Clip;
  isPlaying: boolean;
  playback: Playback;
  onError: () => void;
}

function Showing({ clip, isPlaying, playback, onError }: Props): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const isHeld = playback === 'held';
  const wasHeld = useRef(isHeld);
  useEffect(() => {
    const video = ref.current;
    // A video that has ended starts again for the presenter, but not because the screen is no longer blank.
    if (isPlaying && !isHeld && !(wasHeld.current && video?.ended)) play(video);
    else video?.pause();
    wasHeld.current = isHeld;
  }, [isPlaying, isHeld]);
  return (
    <Film
      {...watched}
      ref={ref}
      clip={clip}
      muted={playback !== 'heard'}
      onError={({ target, currentTarget }) => target === currentTarget && onError()}
    />
  );
}

/** It is a poster until the presenter starts it, and again once the slide is left. */
export function Video({
  heading,
  content: { clip },
  choice,
  onChoose,
  playback,
}: LayoutProps<'video'>): ReactNode {
  const t = useT();
  const isPlaying = choice === videoStages.playing;
  const isStarted = playback !== undefined && (isPlaying || choice === videoStages.paused);
  const [isBroken, setBroken] = useState(false);
  if (isBroken && !isPlaying) setBroken(false);

  return (
    <div className={styles.video}>
      <div className={styles.screen}>
        {isStarted && !isBroken ? (
          <Showing clip={clip} isPlaying={isPlaying} playback={playback} onError={() => setBroken(true)} />
        ) : (
          <Poster clip={clip} />
        )}
        {!isStarted && heading.title && <h2>{heading.title}</h2>}
        {isBroken ? <Unavailable /> : !(isStarted && isPlaying) && <PlayMark />}
        {playback && (
          <button
            type="button"
            aria-label={t(isPlaying ? 'video.pause' : 'video.play')}
            onClick={() => onChoose(isPlaying ? videoStages.paused : videoStages.playing)}
          />
        )}
      </div>
    </div>
  );
}
