import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { marksDueOver } from '../../../../engine/tandem/turn/openings';
import type { Declaration } from '../../../../engine/tandem/model/terms';
import { type Speed, SPEEDS } from '../../../../engine/tandem/pack/terms';
import { Choices } from '../../../../ui/kit/Choices';
import { useInput } from '../../../../ui/kit/input';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { useKeys } from '../../../../ui/kit/useKeys';
import { SpeedMark } from '../../art/SpeedMark';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import { characterName, orderName, unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { isSameActor } from '../draft/draftOf';
import { declare } from '../intents';
import { Likeness } from '../Likeness';
import type { TableView } from '../tableView';
import styles from './declare-panel.module.css';
import { gistOf } from './gist';

function Declarer({
  view,
  declaration,
  current,
}: {
  view: TableView;
  declaration: Declaration;
  current: boolean;
}): ReactNode {
  const { scene, planner } = view;
  const { unit, seat } = declaration;
  const name = characterName(scene.state, declaration);
  const weigh = (speed?: Speed): void => planner.amend({ declarer: { unit, seat, speed } });
  const [mark] = seat === 'pilot' ? marksDueOver(scene, unit) : [];
  const row = useRef<HTMLDivElement>(null);
  const pointing = useInput((input) => input === 'touch');
  useEffect(() => {
    if (current && !pointing && !row.current?.closest('[data-panel-body]')?.matches(':hover'))
      row.current?.scrollIntoView({ block: 'nearest' });
  }, [current, pointing]);
  return (
    <div ref={row} className={clsx(styles.declarer, current && styles.current)} role="group" aria-label={name}>
      <p className="row">
        <Likeness scene={scene} actor={declaration} className={styles.face} />
        <b className="clip">{name}</b>
        {scene.state.crews[unit] && (
          <span className="clip muted">
            {SEAT_NAMES[seat]} · {unitName(scene.state, unit)}
          </span>
        )}
      </p>
      {mark && <p className="bad">The {orderName(scene.pack, mark.order)} lands on it before Slow turns.</p>}
      {SPEEDS.map((speed) => {
        const { lines, sharp } = gistOf(scene, declaration, speed);
        return (
          <button
            key={speed}
            type="button"
            className={styles.speed}
            aria-label={SPEED_NAMES[speed]}
            aria-description={lines.join(' ')}
            aria-pressed={declaration.speed === speed}
            onClick={() => declare(view, speed, declaration)}
            onPointerMove={({ pointerType }) =>
              pointerType === 'mouse' && !(current && view.draft?.speed === speed) && weigh(speed)
            }
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && current && weigh()}
            onFocus={() => weigh(speed)}
          >
            <span className={styles.title}>
              <SpeedMark speed={speed} /> {SPEED_NAMES[speed]}
            </span>
            <span className={clsx(sharp && styles.sharp)}>{lines[0]}</span>
            <span>{lines[1]}</span>
          </button>
        );
      })}
    </div>
  );
}

/** T4. A speed for each of a side's characters, each with the chief thing that it gains. */
export function DeclarePanel({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { declarations = [] } = draft;
  const at = declarations.findIndex((each) => isSameActor(draft, each));
  const next = declarations[(at + 1) % declarations.length];
  useKeys(
    Object.fromEntries(SPEEDS.map((speed, key) => [key + 1, () => declare(view, speed, declarations[at], next)])),
  );
  const common = SPEEDS.find((speed) => declarations.every((each) => each.speed === speed));
  const choices = SPEEDS.map((value) => ({ value, label: `All ${SPEED_NAMES[value]}` }));
  return (
    <section className={styles.declare} aria-label="Declarations">
      <div className={clsx(styles.heading, 'row')}>
        <h3>Speeds</h3>
        {declarations.length > 1 && (
          <Choices
            label="Everyone"
            choices={choices}
            value={common}
            onChoose={(speed) => declare(view, speed)}
            className={styles.everyone}
          />
        )}
        <RuleLink rule="T4" />
      </div>
      {declarations.map((each, index) => (
        <Declarer key={`${each.unit} ${each.seat}`} view={view} declaration={each} current={index === at} />
      ))}
    </section>
  );
}
