import { create } from 'zustand';
import { readSetting, writeSetting } from './settings';

/** What every dwell and every animation is multiplied by. */
export const PACES = { normal: 1, fast: 0.4, instant: 0 } as const;
export type Pace = keyof typeof PACES;

const FASTEST_REPLAY = 0.15;

const isPace = (name: string): name is Pace => Object.hasOwn(PACES, name);

export const usePace = create<Pace>(() => {
  const stored = readSetting('localStorage', 'pace') ?? '';
  return isPace(stored) ? stored : 'normal';
});

export function setPace(pace: Pace): void {
  writeSetting('localStorage', 'pace', pace);
  usePace.setState(pace, true);
}

/** A replay is never instant. */
export const timeScale = (pace: Pace, replaying: boolean): number =>
  Math.max(PACES[pace], replaying ? FASTEST_REPLAY : 0);
