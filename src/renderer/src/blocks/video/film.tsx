import { useEffect, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { captionFields, type Clip } from '@shared/content/video';
import { languages, type Language } from '@shared/language';
import { directionOf } from '@shared/text-direction';
import { videoOrigin } from '@shared/video-address';
import { useWording } from '@/platform/language/translate';
import { attachSource } from '@/platform/video/source';
import styles from './film.module.css';

/** In the reader's language, or else in any: a hall is too loud to do without. */
export function captionsOf(clip: Clip, wanted: Language): { url: string; language: Language } | undefined {
  return [wanted, ...languages]
    .flatMap((language) => {
      const url = clip[captionFields[language]];
      return url ? { url, language } : [];
    })
    .at(0);
}

/** It is refused when a pause overtakes it, and when the file is broken, which `onError` hears of. */
export function play(video: HTMLVideoElement | null): void {
  video?.play().catch(() => undefined);
}

/** A player goes by the first letter, so an Arabic caption that opens with "SOC" would be laid out from the left. */
function markDirection({ cues }: TextTrack): void {
  for (const cue of cues ?? [])
    if (cue instanceof VTTCue && directionOf(cue.text, 'rtl') === 'rtl')
      cue.text = cue.text.replace(/^/gm, '\u200f');
}

/** `default` counts only for a track that is there from the start. */
function show(element: HTMLTrackElement): () => void {
  element.addEventListener('load', () => markDirection(element.track), { once: true });
  element.track.mode = 'showing';
  return () => (element.track.mode = 'disabled');
}

interface Props extends ComponentProps<'video'> {
  ref: RefObject<HTMLVideoElement | null>;
  clip: Clip;
  hidesCaptions?: boolean;
}

/** A clip's video element, with its poster and captions and no controls. */
export function Film({ ref, clip, hidesCaptions, ...rest }: Props): ReactNode {
  const captions = captionsOf(clip, useWording().language);
  useEffect(
    () => (ref.current ? attachSource(ref.current, videoOrigin + clip.video) : undefined),
    [ref, clip.video],
  );

  return (
    <video ref={ref} poster={clip.poster} disablePictureInPicture className={styles.film} {...rest}>
      {captions && !hidesCaptions && (
        <track key={captions.url} ref={show} kind="captions" src={captions.url} srcLang={captions.language} />
      )}
    </video>
  );
}

/** What stands for a video wherever it does not play. */
export function Poster({ clip: { poster } }: { clip: Clip }): ReactNode {
  return poster ? <img src={poster} alt="" className={styles.film} /> : <div className={styles.film} />;
}
