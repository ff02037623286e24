import type { Wording } from './words';

const exportAgain = 'Export it as an MP4 with H.264 video and AAC sound, and add that.';

/** Why a video or its captions were not taken, and what to do. */
export const video = {
  'video-too-large': ({ gigabytes }: { gigabytes: number }) =>
    `It is larger than ${gigabytes} GB. Shorten it, or export it at 1080p or at a lower quality.`,
  'video-unreadable': 'It could not be read. If it is on a USB drive, check that the drive is still there.',
  'not-video': `It is not an MP4 or WebM video. ${exportAgain}`,
  'video-cut-off':
    'It is cut off: its end is missing. Copy or download it again, and let that finish before you add it.',
  'video-is-hevc': `It is in HEVC (H.265), which not every PC can play. ${exportAgain} An iPhone records H.264 with Settings › Camera › Formats › Most Compatible.`,
  'video-codec': ({ codec }: { codec: string }) =>
    `Its picture is in a format that Vitrine cannot play (${codec}). ${exportAgain}`,
  'video-sound-codec': ({ codec }: { codec: string }) =>
    `Its sound is in a format that Vitrine cannot play (${codec}). ${exportAgain}`,
  'video-has-no-picture': 'It has no picture. Choose a video, and not a sound recording.',
  'video-damaged': `It is damaged or copy-protected, and does not play. ${exportAgain}`,
  'no-room-for-video':
    'The disk is too full: the video would leave no room for leads. Free some space, or use a smaller video.',

  'captions-too-large': ({ megabytes }: { megabytes: number }) => `It is larger than ${megabytes} MB.`,
  'not-captions': 'It holds no timed captions. Choose a WebVTT (.vtt) or SubRip (.srt) file.',
} satisfies Wording;
