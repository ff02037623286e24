import { Captions, CaptionsOff, Pause, Play, VideoOff, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Clip } from '@shared/content/video';
import { useWording } from '@/platform/language/translate';
import { watched } from '@/platform/video/watching';
import { Button, IconButton } from '@/ui/button';
import { useMotion } from '@/ui/motion';
import { captionsOf, Film, play, Poster } from './film';
import styles from './player.module.css';

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** It stops for Pause motion, for another video, and once nobody can see it. */
function useGivingWay(ref: RefObject<HTMLVideoElement | null>): void {
  useEffect(() => {
    const video = ref.current;
    if (!video) return undefined;
    const pauseIf = (isDue: boolean) => isDue && video.pause();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('play', ({ target }) => pauseIf(target !== video), options);
    addEventListener('visibilitychange', () => pauseIf(document.hidden), options);
    const sight = new IntersectionObserver((entries) => pauseIf(entries.at(-1)?.isIntersecting === false));
    sight.observe(video);
    const unsubscribe = useMotion.subscribe((isOn) => pauseIf(!isOn));
    return () => {
      listening.abort();
      sight.disconnect();
      unsubscribe();
    };
  }, [ref]);
}

/** A browser's recorder states no length. Chromium finds it when it is sent past the end. */
function findLength(video: HTMLVideoElement): void {
  if (video.duration !== Infinity) return;
  video.addEventListener('seeked', () => (video.currentTime = 0), { once: true });
  video.currentTime = Number.MAX_SAFE_INTEGER;
}

interface Props {
  clip: Clip;
  title: string | undefined;
}

function Working({ clip, title, onError }: Props & { onError: () => void }): ReactNode {
  const { t, language } = useWording();
  const ref = useRef<HTMLVideoElement>(null);
  const [{ paused, muted, at, length }, setState] = useState({
    paused: true,
    muted: false,
    at: 0,
    length: 0,
  });
  const [hasCaptionsOn, setCaptionsOn] = useState(true);
  useGivingWay(ref);

  function follow({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void {
    const length = Number.isFinite(video.duration) ? video.duration : 0;
    setState({ paused: video.paused, muted: video.muted, at: Math.min(video.currentTime, length), length });
  }

  const toggle = () => (ref.current?.paused ? play(ref.current) : ref.current?.pause());

  function set(change: Partial<Pick<HTMLVideoElement, 'currentTime' | 'muted'>>): void {
    if (ref.current) follow({ currentTarget: Object.assign(ref.current, change) });
  }

  return (
    <>
      <div className={styles.picture} onClick={toggle}>
        <Film
          {...watched}
          ref={ref}
          clip={clip}
          aria-label={title}
          preload="metadata"
          hidesCaptions={!hasCaptionsOn}
          onLoadedMetadata={({ currentTarget }) => findLength(currentTarget)}
          onDurationChange={follow}
          onTimeUpdate={follow}
          onPlay={follow}
          onPause={follow}
          onError={({ target, currentTarget }) => target === currentTarget && onError()}
        />
        {paused && <PlayMark />}
      </div>
      {/* Time runs from left to right in Arabic players too. */}
      <div dir="ltr" className={styles.controls}>
        <IconButton look="primary" label={t(paused ? 'video.play' : 'video.pause')} onClick={toggle}>
          {paused ? <Play /> : <Pause />}
        </IconButton>
        <input
          type="range"
          aria-label={t('video.position')}
          aria-valuetext={clock(at)}
          max={Math.ceil(length)}
          value={at === length ? Math.ceil(length) : Math.floor(at)}
          onChange={({ target }) => set({ currentTime: target.valueAsNumber })}
        />
        <span>
          {clock(at)} / {clock(length)}
        </span>
        {captionsOf(clip, language) && (
          <IconButton
            label={t('video.captions')}
            aria-pressed={hasCaptionsOn}
            onClick={() => setCaptionsOn(!hasCaptionsOn)}
          >
            {hasCaptionsOn ? <Captions /> : <CaptionsOff />}
          </IconButton>
        )}
        <IconButton label={t('video.mute')} aria-pressed={muted} onClick={() => set({ muted: !muted })}>
          {muted ? <VolumeX /> : <Volume2 />}
        </IconButton>
      </div>
    </>
  );
}

export function PlayMark(): ReactNode {
  return (
    <span className={styles.mark}>
      <Play />
    </span>
  );
}

/** Lies over the poster. */
export function Unavailable({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useWording();
  return (
    <div role="status" className={styles.unavailable}>
      <VideoOff />
      <p>{t('video.unavailable')}</p>
      {children}
    </div>
  );
}

/** It never starts by itself. */
export function Player(props: Props): ReactNode {
  const { t } = useWording();
  const [isBroken, setBroken] = useState(false);
  return (
    <div data-tone="dark" className={styles.player}>
      {isBroken ? (
        <div className={styles.picture}>
          <Poster clip={props.clip} />
          <Unavailable>
            <Button look="outline" onClick={() => setBroken(false)}>
              {t('shell.tryAgain')}
            </Button>
          </Unavailable>
        </div>
      ) : (
        <Working {...props} onError={() => setBroken(true)} />
      )}
    </div>
  );
}
