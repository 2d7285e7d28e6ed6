import { type ReactNode, useEffect } from 'react';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { Menu, type MenuItem } from '../../../../ui/kit/Menu';
import { shelf } from '../../bench/rosters';
import { rosterFaults } from '../../files/roster';
import { addSquad } from './editor';

/** Adds a ready-made squad: of bare frames, or from a roster that is legal under the pack. */
export function NewSquad({ pack }: { pack: Pack }): ReactNode {
  useEffect(() => void shelf.loadRosters(), []);
  const rosters = shelf.useRosters((store) => store.rosters);
  const stored = rosters.map(({ roster }): MenuItem => {
    const [label, [fault]] = [`From ${roster.name}`, rosterFaults(pack, roster)];
    if (fault) return { label, note: fault.message };
    const note = roster.builds.map(({ name }) => name).join(', ');
    return { label, note, run: () => addSquad(roster.name, roster.builds) };
  });
  const bare = { label: 'Of bare frames', run: () => addSquad('New squad', []) };
  const none = { label: 'From a roster', note: 'Build one on the bench' };
  return <Menu label="New squad" items={[bare, null, ...(stored.length > 0 ? stored : [none])]} />;
}
