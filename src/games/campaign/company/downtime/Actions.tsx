import { type ReactNode, useState } from 'react';
import { previewDowntime } from '../../../../engine/campaign/flow/downtime';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import { type Band, BANDS, type DowntimeAction } from '../../../../engine/campaign/pack/catalogue';
import { itemOf } from '../../../../engine/campaign/pack/pack';
import { fillIn } from '../../../../engine/campaign/story/text';
import { capitalise } from '../../../../engine/core/text';
import { counted, inWords, listed, percent, signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { CardButton } from '../../../../ui/kit/Card';
import { Tip } from '../../../../ui/kit/Tip';
import { ReserveIcon } from '../../art/Icons';
import { Portrait } from '../../art/Portrait';
import { Go } from '../../table/Go';
import { Page } from '../../table/Page';
import { useStory } from '../../table/story';
import { effectsText } from '../../words/costs';
import shared from '../company.module.css';
import { likeliestAction } from '../growth/suggestions';
import { entryOf } from '../words';
import styles from './downtime.module.css';

/** N20. The three outcomes, with their odds, and what can be won. */
function Outcomes({ pilot, action }: { pilot: PilotId; action: DowntimeAction }): ReactNode {
  const { scene } = useStory();
  const { pack } = scene;
  const { target, high } = pack.numbers.check;
  const { modifiers, chances } = previewDowntime(scene, pilot, action);
  const totals: Record<Band, string> = {
    low: `${target - 1} or less`,
    middle: `${target} to ${high - 1}`,
    high: `${high} or more`,
  };
  const [trigger] = modifiers;
  const fitting = action.triggers.map((id) => entryOf(pack, 'triggers', id).name);
  return (
    <>
      <ul className={`${shared.buttons} plain-list`} aria-label="What can be won">
        {action.reserves.map((id, at) => {
          const { name, text } = itemOf(pack, 'reserves', id);
          return (
            <li key={at}>
              <Tip text={text}>
                <span className={styles.prize} tabIndex={0}>
                  <ReserveIcon reserve={id} /> {name}
                </span>
              </Tip>
            </li>
          );
        })}
      </ul>
      <ul className={`${styles.outcomes} plain-list`} aria-label="Outcomes">
        {BANDS.map((band) => {
          const { picks, effects, price } = action[band];
          const gains = [
            ...(picks > 0 && action.reserves.length > 0 ? [`${inWords(picks)} of these`] : []),
            ...effectsText(scene, effects),
          ];
          return (
            <li key={band} data-band={band}>
              <b>{percent(chances[band])}</b>
              <small className="muted">{totals[band]}</small>
              {capitalise(listed(gains)) || 'A story to tell'}
              {price && ', at a price'}
            </li>
          );
        })}
      </ul>
      <p>
        {trigger ? (
          <b>
            d20 {signed(trigger.bonus)}, for {trigger.name}.
          </b>
        ) : (
          <>
            <b>A bare d20.</b> {fitting.length > 0 && `It suits ${listed(fitting)}.`}
          </>
        )}{' '}
        <span className="muted">
          The price, if it comes to that and you agree: {fillIn(scene, action.low.price.text, pilot)}
        </span>
      </p>
    </>
  );
}

interface ActionsProps {
  /** Those with an action left. */
  free: readonly PilotId[];
  pilot: PilotId;
  onPilot: (pilot: PilotId) => void;
  /** The other ways on. */
  buttons: ReactNode;
}

/** What a pilot might do with the time. It opens on what they are best at. */
export function Actions({ free, pilot, onPilot, buttons }: ActionsProps): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const [chosen, setChosen] = useState<Partial<Record<PilotId, string>>>({});
  const bonusIn = (action: DowntimeAction): number => previewDowntime(scene, pilot, action).modifiers[0]?.bonus ?? 0;
  const action = pack.downtime.find(({ id }) => id === chosen[pilot]) ?? likeliestAction(scene, pilot);
  if (!action) return null;
  const { name } = pilotOf(state, pilot);
  const menu = (
    <div className={shared.section}>
      <div className={styles.pilots} role="group" aria-label="Whose action">
        {free.map((id) => {
          const each = pilotOf(state, id);
          return (
            <CardButton key={id} className={styles.pilot} aria-pressed={id === pilot} onClick={() => onPilot(id)}>
              <Portrait face={each.face} />
              <b className="clip">{each.name}</b>
              <small className="muted">{counted(each.actionsLeft, 'action')}</small>
            </CardButton>
          );
        })}
      </div>
      <div className={styles.actions} role="group" aria-label={`What ${name} does`}>
        {pack.downtime.map((each) => (
          <Button
            key={each.id}
            aria-pressed={each === action}
            onClick={() => setChosen({ ...chosen, [pilot]: each.id })}
          >
            <span>{each.name}</span> {bonusIn(each) > 0 && <b>{signed(bonusIn(each))}</b>}
            <span className={styles.icons}>
              {each.reserves.map((id, at) => (
                <ReserveIcon key={at} reserve={id} size={22} />
              ))}
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
  return (
    <Page
      kicker={state.longDowntime ? 'A long downtime' : 'Downtime'}
      title={`What does ${name} do?`}
      drawing={action.drawing}
      text={['The repairs are done, the wounds have closed, and there are a few days to spare.']}
      story={menu}
      actions={
        <>
          {buttons}
          <Go commands={[{ type: 'takeDowntimeAction', pilot, action: action.id }]}>Roll for it</Go>
        </>
      }
    >
      <section className={shared.section} aria-label={action.name}>
        <div aria-live="polite">
          <h2>{action.name}</h2>
          <p className={styles.prose}>{action.text}</p>
        </div>
        <Outcomes pilot={pilot} action={action} />
      </section>
    </Page>
  );
}
