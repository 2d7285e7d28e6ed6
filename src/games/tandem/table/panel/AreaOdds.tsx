import type { ReactNode } from 'react';
import { type Heading, HEADINGS } from '../../../../engine/core/square';
import { squareName } from '../../../../engine/core/squareName';
import type { Area } from '../../../../engine/tandem/actions/areas';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { areaOdds } from '../../../../engine/tandem/odds/odds';
import type { Scene } from '../../../../engine/tandem/scene';
import { percent } from '../../../../saves/words';
import { Choices } from '../../../../ui/kit/Choices';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { TeamName } from '../../../../ui/kit/TeamName';
import { unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { setHeading } from '../intents';
import type { TableView } from '../tableView';

const HEADING_NAMES: Record<Heading, string> = { east: 'Right', south: 'Down', west: 'Left', north: 'Up' };

/** What dice that need no roll to hit would do to a mech. */
export function harmText(dice: string, unit: Unit): string {
  const { meanDamage, kill } = areaOdds(dice, unit);
  return `${meanDamage.toFixed(1)} on average${kill === null ? '' : `, ${percent(kill)} kill`}`;
}

function Under({ scene, area, draft }: { scene: Scene; area: Area; draft: Draft }): ReactNode {
  const { squares, effect, dice } = area;
  const own = scene.state.units[draft.unit ?? -1];
  const harms = dice !== null && effect !== 'drone';
  const units = scene.state.units.filter((unit) => isStanding(unit) && squares.includes(unit.square));
  const turrets = effect === 'strike' ? groundIn(scene).turrets.filter(({ square }) => squares.includes(square)) : [];
  const fate = (unit: Unit): string => {
    if (draft.action?.type === 'selfDestruct' && unit === own) return 'destroyed';
    return harms ? harmText(dice, unit) : effect === 'drone' ? `regains ${dice}` : '';
  };
  return (
    <ul className="plain-list" aria-label="Under it">
      {units.map((unit) => (
        <li key={unit.id} className="spread">
          <b className="clip">
            <TeamName side={unit.side}>
              {unitName(scene.state, unit.id)}
              {effect === 'strike' && unit.drone !== null && ' and its drone'}
            </TeamName>
          </b>
          <span className={harms && unit.side === own?.side ? 'bad' : undefined}>{fate(unit)}</span>
        </li>
      ))}
      {turrets.map(({ square }) => (
        <li key={`turret ${square}`} className="spread">
          <b>The turret at {squareName(square)}</b> destroyed
        </li>
      ))}
      {units.length + turrets.length === 0 && <li className="muted">Nobody is under it.</li>}
    </ul>
  );
}

/** T19, T30. Which way a shape runs, everyone under it with their odds, and when it lands. */
export function AreaOdds({ view, draft, area }: { view: TableView; draft: Draft; area: Area }): ReactNode {
  const headings = HEADINGS.map((value) => ({ value, label: HEADING_NAMES[value], tip: 'R turns it too.' }));
  const isThing = area.effect === 'cover' || area.effect === 'turret' || area.effect === 'spare';
  return (
    <>
      {area.turns && (
        <Choices
          label="It runs"
          choices={headings}
          value={draft.area?.heading}
          onChoose={(way) => setHeading(view, way)}
        />
      )}
      {area.round !== null && !draft.refusal && (
        <Remark tone="note">
          It is marked now, and lands in round {area.round}, after the Normal turns. Mechs may move out by then.{' '}
          <RuleLink rule="T30" />
        </Remark>
      )}
      {!isThing && <Under scene={draft.scene} area={area} draft={draft} />}
    </>
  );
}
