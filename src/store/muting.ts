import { create } from 'zustand';
import { readSetting, writeSetting } from './settings';

export const useMuted = create<boolean>(() => readSetting('localStorage', 'sound') === 'off');

export function toggleMuted(): void {
  useMuted.setState((muted) => !muted, true);
  writeSetting('localStorage', 'sound', useMuted.getState() ? 'off' : 'on');
}
