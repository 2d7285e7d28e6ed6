import type { Refusal } from '../../../engine/core/refusal';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { buildFaults } from '../../../engine/overcharge/squad/legality';
import type { Side } from '../../../engine/core/sides';

export interface BuildEditorProps {
  pack: Pack;
  build: Build;
  side: Side;
  onChange: (build: Build) => void;
}

/** The first fault that a change would add to a build. */
export function changeRefusal(pack: Pack, build: Build, change: Partial<Build>): Refusal | null {
  const known = buildFaults(pack, build).map(({ message }) => message);
  return buildFaults(pack, { ...build, ...change }).find(({ message }) => !known.includes(message)) ?? null;
}
