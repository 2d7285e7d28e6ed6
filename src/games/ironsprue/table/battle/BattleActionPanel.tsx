import type { ReactNode } from 'react';
import { distance, type Hex } from '../../../../engine/core/hex';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { battleOf, isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { BattleAction } from '../../../../engine/ironsprue/model/terms';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { listed } from '../../../../saves/words';
import { OddsSection } from '../../../../ui/table/Odds';
import { Portrait } from '../../art/Portrait';
import { battleActionHelp } from '../../words/actions';
import { mechName } from '../../words/names';
import { WalkRisks } from '../board/Callouts';
import type { Draft } from '../draft/draft';
import { CriticalChoice } from '../panel/ActionPanel';
import { MechSheet } from '../panel/MechSheet';
import type { TableView } from '../tableView';
import styles from './battle-panel.module.css';
import { BlastOdds } from './BlastOdds';

/** L6. It covers the enemy as well. */
function Covered({ scene: { pack, state }, mech, hex }: { scene: Scene; mech: Mech; hex: Hex }): ReactNode {
  const near = state.mechs.filter(
    (each) => isAlive(each) && distance(each.hex, hex) <= pack.numbers.battle.shieldRadius,
  );
  const [friends = [], enemies = []] = [true, false].map((own) =>
    near.filter(({ side }) => (side === mech.side) === own).map(({ id }) => mechName(state, id)),
  );
  return (
    <OddsSection aria-label="Cover">
      {friends.length > 0 && <p className="good">It covers {listed(friends)}.</p>}
      {enemies.length > 0 && <p className="bad">It also covers the enemy {listed(enemies)}.</p>}
    </OddsSection>
  );
}

/** L4. */
function Called({ scene: { pack, state }, mech: { side } }: { scene: Scene; mech: Mech }): ReactNode {
  const build = battleOf(state).setup.sides[side].reinforcement?.build;
  if (!build) return null;
  const spec = assemble(pack, build);
  return (
    <OddsSection className={styles.called} aria-label="The reinforcement">
      <Portrait spec={spec} side={side} />
      <p>
        <b>
          {spec.name} · {spec.pilot.name}
        </b>
        <br />
        {listed(MOUNTS.flatMap((mount) => spec.gear[mount]?.item.name ?? []))}
      </p>
    </OddsSection>
  );
}

interface BattleActionPanelProps {
  view: TableView;
  draft: Draft;
  mech: Mech;
  action: BattleAction;
}

/** L4 to L7. What core power or a reserve would do. */
export function BattleActionPanel({ view, draft, mech, action }: BattleActionPanelProps): ReactNode {
  const { scene, hex, walk, refusal } = draft;
  const command = draft.commands.at(-1);
  const aimed = action === 'bombard' && hex !== undefined && !refusal;
  return (
    <>
      {aimed ? (
        <BlastOdds view={view} scene={scene} mech={mech} hex={hex} />
      ) : (
        <MechSheet tight scene={scene} mech={mech} />
      )}
      <p className="muted">{battleActionHelp(scene.pack.numbers)[action]}</p>
      {action === 'shield' && hex !== undefined && <Covered scene={scene} mech={mech} hex={hex} />}
      {action === 'reinforce' && <Called scene={scene} mech={mech} />}
      {command?.type === 'redundantRepair' && <CriticalChoice mech={mech} part={command.part} />}
      {walk && <WalkRisks scene={view.scene} walk={walk} />}
    </>
  );
}
