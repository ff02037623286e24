import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IdleClock } from '@/features/kiosk/idle-clock';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const seen: { secondsLeft?: number; isExpired: boolean } = { isExpired: false };
  const clock = new IdleClock({
    idleSeconds: 60,
    warningSeconds: 20,
    onCountdown: (secondsLeft) => (seen.secondsLeft = secondsLeft),
    onExpired: () => (seen.isExpired = true),
  });
  const after = (ms: number) => (vi.advanceTimersByTime(ms), seen);
  return { clock, after };
}

test('a visitor who only looked is reset with no warning', () => {
  const { clock, after } = setUp();
  clock.noteActivity();
  expect(after(59_999)).toEqual({ isExpired: false });
  expect(after(1)).toEqual({ isExpired: true });
});

test('a visitor who typed gets the whole countdown, and a touch calls it off', () => {
  const { clock, after } = setUp();
  clock.noteTyping();
  expect(after(60_000)).toEqual({ secondsLeft: 20, isExpired: false });
  expect(after(19_999)).toEqual({ secondsLeft: 1, isExpired: false });

  clock.noteActivity();
  expect(after(59_999)).toEqual({ isExpired: false });
  expect(after(20_000)).toEqual({ secondsLeft: 1, isExpired: false });
  expect(after(1).isExpired).toBe(true);
});
