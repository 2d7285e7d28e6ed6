import { Immer } from 'immer';

/** Packs are shared with saves, so nothing here may freeze them. */
export const { produce } = new Immer({ autoFreeze: false });
