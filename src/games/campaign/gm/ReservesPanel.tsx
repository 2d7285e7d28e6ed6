import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Command } from '../../../engine/campaign/model/commands';
import { isBetweenMissions } from '../../../engine/campaign/model/lookup';
import type { Held } from '../../../engine/campaign/model/terms';
import { indexOf } from '../../../engine/campaign/pack/pack';
import { name } from '../../../engine/core/fields';
import { Button } from '../../../ui/kit/Button';
import { ButtonRow, Choices } from '../../../ui/kit/Choices';
import { ReserveIcon } from '../art/Icons';
import { useStory } from '../table/story';
import { draftHook } from './draft';
import { RESERVE_KINDS, TIER_CHOICES, WHEN_CHOICES } from '../fields/choices';
import { Labelled } from '../fields/Labelled';
import { TextField } from '../fields/TextField';
import { Panel } from './Panel';
import panel from './panel.module.css';
import styles from './reserves.module.css';

interface ReserveDraft {
  /** With none, it is one in the GM's own `words`. */
  reserve: string | null;
  words: string;
  next: boolean;
  tier: Held['tier'];
}

const useReserveDraft = draftHook<ReserveDraft>('reserve', { reserve: null, words: '', next: false, tier: 1 });

function HeldReserves(): ReactNode {
  const { scene, give } = useStory();
  const { reserves, mission } = scene.state;
  if (reserves.length === 0) return <p className="muted">None yet.</p>;
  return (
    <ul className={clsx(styles.held, 'plain-list')} aria-label="Held reserves">
      {reserves.map(({ key, ...held }) => (
        <li key={key} className="row">
          <ReserveIcon reserve={held.reserve ?? undefined} />
          <span>
            {held.name} {held.mission > mission && <small className="muted">next mission</small>}
          </span>
          <Button
            small
            aria-label={`Spend ${held.name}`}
            onClick={({ detail }) => detail < 2 && give([{ type: 'spendReserve', key }])}
          >
            Spend
          </Button>
          <Button
            small
            aria-label={`Take away ${held.name}`}
            onClick={({ detail }) => detail < 2 && give([{ type: 'spendReserve', key, lost: true }])}
          >
            Take away
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** N21. */
export function ReservesPanel(): ReactNode {
  const { pack, state } = useStory().scene;
  const { draft, change, clear } = useReserveDraft();
  const { next, tier } = draft;
  const chosen = draft.reserve === null ? undefined : indexOf(pack).reserves.get(draft.reserve);
  const hasTier = chosen?.effect === 'reinforcements';
  const words = draft.words.trim();
  const command: Command | string = chosen
    ? {
        type: 'applyEffects',
        effects: [{ kind: 'reserve', reserve: chosen.id, next, ...(hasTier && { tier }) }],
        pilots: [],
      }
    : words
      ? { type: 'grantOwnReserve', name: words, next }
      : 'Choose a reserve first, or write one of your own.';
  return (
    <Panel
      title="Reserves"
      size="roomy"
      action={chosen ? `Grant ${chosen.name}` : 'Grant it'}
      command={command}
      aside={
        isBetweenMissions(state) ? (
          <span className="muted">For the next mission</span>
        ) : (
          <Choices label="When" choices={WHEN_CHOICES} value={next} onChoose={(value) => change({ next: value })} />
        )
      }
      onGiven={clear}
    >
      <div className={panel.columns}>
        <div className={panel.stack}>
          {Object.entries(RESERVE_KINDS).map(([kind, label]) => (
            <Labelled key={kind} label={label}>
              <ButtonRow className={clsx(panel.chips, styles.reserves)} role="group" aria-label={label}>
                {pack.reserves
                  .filter((reserve) => reserve.kind === kind)
                  .map((reserve) => (
                    <Button
                      key={reserve.id}
                      aria-pressed={reserve === chosen}
                      onClick={() => change({ reserve: reserve === chosen ? null : reserve.id })}
                    >
                      <ReserveIcon reserve={reserve.id} size={20} />
                      {reserve.name}
                    </Button>
                  ))}
              </ButtonRow>
            </Labelled>
          ))}
        </div>
        <div className={panel.stack}>
          <p className={styles.about} aria-live="polite">
            {chosen ? (
              <>
                <b>{chosen.name}.</b> {chosen.text}
              </>
            ) : (
              'Anything plausible can be a reserve. One in your own words is used once, to spare a check or give it Accuracy.'
            )}
          </p>
          {hasTier && (
            <Choices label="Tier" choices={TIER_CHOICES} value={tier} onChoose={(value) => change({ tier: value })} />
          )}
          <TextField
            label="Or in your own words"
            limit={name}
            placeholder="A favour from the ferryman"
            value={draft.words}
            onChange={(typed) => change({ words: typed, reserve: null })}
          />
          <Labelled label="The company holds">
            <HeldReserves />
          </Labelled>
        </div>
      </div>
    </Panel>
  );
}
