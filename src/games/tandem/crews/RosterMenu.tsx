import { type ReactNode, useEffect } from 'react';
import { customModulesAt, planFaults } from '../../../engine/tandem/crew/legality';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Scene } from '../../../engine/tandem/scene';
import { goTo } from '../../../store/screen';
import { Menu, type MenuItem } from '../../../ui/kit/Menu';
import { loadRosters, useRosters } from '../bench/rosters';
import type { Roster } from '../files/roster';

/** T30. As many of a roster's crews as this game takes, less what its level does not allow. */
export const crewsFrom = ({ pack, state: { rolls, level } }: Scene, roster: Roster): ReadyCrew[] =>
  roster.crews.slice(0, rolls.length).map((crew) => ({
    ...crew,
    additions: crew.additions.slice(0, level),
    custom: customModulesAt(pack, level).length > 0 ? crew.custom : null,
  }));

/** The bench's rosters. One that these rules cannot field is listed with its first fault. */
export function RosterMenu({ scene, onChoose }: { scene: Scene; onChoose: (crews: ReadyCrew[]) => void }): ReactNode {
  const { level } = scene.state;
  const stored = useRosters((store) => store.rosters);
  useEffect(() => void loadRosters(), []);
  const items = stored.map(({ roster }): MenuItem => {
    const crews = crewsFrom(scene, roster);
    const [fault] = crews.flatMap((crew) => planFaults(scene.pack, crew, level, level));
    if (fault) return { label: roster.name, note: `It cannot be fielded. ${fault.message}` };
    const pilots = crews.map(({ pilot }) => pilot.name).join(', ');
    const cut = roster.level > level ? `. Built for level ${roster.level}, so it is cut down to level ${level}.` : '';
    return { label: roster.name, note: pilots + cut, run: () => onChoose(crews) };
  });
  const build = { label: 'Build one on the bench', note: 'This game is kept.', run: () => goTo('bench') };
  return <Menu label="Call up a roster" items={items.length > 0 ? [...items, null, build] : [build]} />;
}
