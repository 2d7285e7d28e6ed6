import { create } from 'zustand';
import { recall, remember } from './storage';

export const useMuted = create<boolean>(() => recall('localStorage', 'sound') === 'off');

export function toggleMuted(): void {
  useMuted.setState((muted) => !muted, true);
  remember('localStorage', 'sound', useMuted.getState() ? 'off' : 'on');
}
