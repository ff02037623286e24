/** In milliseconds. */
export const timings = {
  heroWord: 3000,
  typedLetter: 100,
  alertColour: 1000,
  carouselSlide: 3000,
  launcherPulse: 1000,
  launcherPulseEvery: 10_000,
  botReply: 500,
  menuHover: 100,
  toast: 4000,
  logoHold: 3000,
  attractSlide: 7000,
  attractTourSlide: 10_000,
} as const;
