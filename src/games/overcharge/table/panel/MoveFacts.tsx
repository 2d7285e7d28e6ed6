import type { ReactNode } from 'react';
import type { ReactionPreview } from '../../../../engine/overcharge/movement/preview';
import { attackOdds } from '../../../../engine/overcharge/odds/odds';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { engagersOf } from '../../../../engine/overcharge/unit/engagement';
import { hexes, listed, percent } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { OddsSection } from '../../../../ui/table/Odds';
import { hazardText } from '../../words/ground';
import { hexName, unitName } from '../../words/names';
import { damageRange, TINY } from '../board/tags';
import type { Draft, Move } from '../draft/draft';
import { flightAltitude } from '../draft/move';
import { climb, setAltitude } from '../intents';
import type { TableView } from '../tableView';
import { Heading } from './Heading';
import styles from './panel.module.css';

/** O18. Who may Fight the mover, and with what. */
function Reaction({ reaction: { unit, at, cause, attacks, scene } }: { reaction: ReactionPreview }): ReactNode {
  const mover = activeUnit(scene).id;
  return (
    <div>
      <p className="bad">
        <b>{unitName(scene.state, unit)}</b> may Fight it{' '}
        {cause === 'sentry' ? 'as it stops at' : 'as it breaks away from'} {hexName(at)}. <RuleLink rule="O18" />
      </p>
      {attacks.map((attack) => {
        const odds = attackOdds(scene, attack).find((each) => each.unit === mover);
        const dodge = odds && odds.dodged < 1 - TINY ? odds.dodged : 0;
        const chances = Object.entries({ dodge, trauma: odds?.trauma, kill: odds?.kill });
        return (
          <p key={attack.arm.weapon.id} className={styles.small}>
            <b>{attack.arm.weapon.name}:</b> {odds ? damageRange(odds) : 'It misses the mover'}
            {chances.map(([name, chance]) => (chance ? `, ${percent(chance)} ${name}` : '')).join('')}
          </p>
        );
      })}
    </div>
  );
}

function Risks({ move: { preview } }: { move: Move }): ReactNode {
  const { reactions, hazard, fall, after } = preview;
  const engagers = engagersOf(after, activeUnit(after)).map(({ id }) => unitName(after.state, id));
  return (
    <>
      {reactions.map((reaction) => (
        <Reaction key={reaction.unit} reaction={reaction} />
      ))}
      {hazard && (
        <p className="bad">
          {hazard.hazard.name} at {hexName(hazard.hex)}. {hazardText(after.pack, hazard.hazard)} <RuleLink rule="O11" />
        </p>
      )}
      {fall && (
        <p className={fall.damage > 0 ? 'bad' : undefined}>
          It drops {hexes(fall.hexes)}, {fall.damage > 0 ? `takes ${fall.damage} damage and is left Prone` : 'unhurt'}.{' '}
          <RuleLink rule="O10" />
        </p>
      )}
      {engagers.length > 0 && (
        <p>
          It ends Engaged with {listed(engagers)}. <RuleLink rule="O18" />
        </p>
      )}
    </>
  );
}

/** The planned walk or flight, with a flight's altitude. */
export function MoveFacts({ view, draft: { move } }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, plan, planner } = view;
  const altitude = flightAltitude(scene, plan);
  if (!move && altitude === null) return null;
  const name = altitude === null ? 'Move' : 'Fly';
  return (
    <OddsSection aria-label="Planned move" className={styles.part}>
      <Heading rule={altitude === null ? 'O23' : 'O9'}>
        {move ? `${name} to ${hexName(move.end)}: ${move.preview.cost} Speed, ${move.preview.ap} AP` : 'Flight'}
      </Heading>
      {altitude !== null && (
        <ButtonRow role="group" aria-label="Altitude" className={styles.altitude}>
          <b>Altitude {altitude}</b>
          <Button aria-label="Lower" onClick={() => climb(view, -1)}>
            Lower <kbd>[</kbd>
          </Button>
          <Button aria-label="Higher" onClick={() => climb(view, 1)}>
            Higher <kbd>]</kbd>
          </Button>
          <Button aria-pressed={altitude === 0} onClick={() => setAltitude(view, 0)}>
            To the ground
          </Button>
        </ButtonRow>
      )}
      {move && <Risks move={move} />}
      {altitude === null && !plan.approach && !plan.choice && plan.target === undefined && (
        <ButtonRow>
          <Button
            aria-pressed={plan.addingWaypoint}
            onClick={() => planner.amend({ addingWaypoint: !plan.addingWaypoint })}
          >
            Go on from there <kbd>Shift</kbd>
          </Button>
        </ButtonRow>
      )}
    </OddsSection>
  );
}
