import clsx from 'clsx';
import type { ReactNode, RefObject } from 'react';
import { isGameOver } from '../../words/progress';
import { askAgain, togglePause } from '../../../../store/match/bots';
import { isBeyondUndo } from '../../../../store/match/commands';
import { useBots, useMatchStore, useSeats } from '../../../../store/match/hooks';
import { cancel } from '../intents';
import { isUnplanned } from '../planning';
import type { TableView } from '../tableView';
import { useLatePress } from '../../../../ui/kit/latePress';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { useKeys } from '../../../../ui/kit/useKeys';
import { type Press, type Presses, pressesOf } from './presses';
import { useBeat } from './useBeat';
import { Button } from '../../../../ui/kit/Button';
import styles from './footer.module.css';
import { Remark } from '../../../../ui/kit/Remark';

const KEY_NAMES: Record<string, string> = { Space: ' ', Esc: 'escape' };
const keyOf = ({ key }: Press): string => KEY_NAMES[key] ?? key.toLowerCase();

interface PressProps {
  place: keyof Presses;
  press: Press;
  ref?: RefObject<HTMLButtonElement | null>;
  /** It has arrived under the last press. */
  waiting?: boolean;
  /** The question has only just changed. */
  beat?: boolean;
}

function PressButton({ place, press, ref, waiting = false, beat = false }: PressProps): ReactNode {
  const { label, key, run, primary, barred, warning } = press;
  const take = (): void => (waiting || beat ? undefined : run());
  useKeys({ [keyOf(press)]: take });
  return (
    <Button
      ref={ref}
      primary={primary}
      className={clsx(styles[place], primary && styles.primary, beat && styles.beat)}
      data-testid={primary ? 'main-button' : undefined}
      aria-label={label}
      aria-description={warning}
      aria-disabled={waiting || barred}
      onClick={take}
    >
      <span>{label}</span>
      {warning ? <mark>{warning}</mark> : <kbd>{key}</kbd>}
    </Button>
  );
}

const Empty = ({ place }: Pick<PressProps, 'place'>): ReactNode => (
  <span className={clsx(styles.empty, styles[place])} aria-hidden />
);

/** A plan made since the question changed shows that the player has seen it, so that nothing need wait. */
function useAnswer({ scene, plan }: TableView, press: Press | undefined): ReturnType<typeof useLatePress> {
  const store = useMatchStore();
  return useLatePress({
    meaning: [scene.state.decisions, press?.label].join(),
    expected: !isUnplanned(plan),
    key: press && keyOf(press),
    isFinal: () => isBeyondUndo(store, press?.commands?.() ?? []),
  });
}

/** A bot that has failed can be asked again, and two bots can be paused. */
function useBotPress({ scene, botDecision, obstacle }: TableView): Press | undefined {
  const store = useMatchStore();
  const { paused, failure } = useBots();
  const unattended = useSeats().every(({ kind }) => kind === 'bot');
  if (botDecision && failure !== null)
    return { label: 'Try again', key: 'Enter', run: () => askAgain(store), primary: true };
  if (!unattended || obstacle !== null || isGameOver(scene.state)) return undefined;
  return { label: paused ? 'Resume' : 'Pause', key: 'K', run: () => togglePause(store), primary: true };
}

export function Footer({ view }: { view: TableView }): ReactNode {
  const botPress = useBotPress(view);
  const { back, decline, confirm = botPress } = pressesOf(view);
  const failure = useBots().failure;
  const beat = useBeat(view);
  const [declineRef, declineWaits] = useAnswer(view, decline);
  const [confirmRef, confirmWaits] = useAnswer(view, confirm);
  useKeys({ escape: back?.key === 'Esc' ? undefined : () => cancel(view) });
  const refusal = view.draft?.refusal;
  // Each decision has buttons of its own, so that neither the focus nor a double click carries over to the next.
  const asked = view.decision ? view.scene.state.decisions : '';
  return (
    <footer className={styles.footer} data-waiting={beat || declineWaits || confirmWaits}>
      {refusal && (
        <Remark>
          {refusal.message} <RuleLink rule={refusal.rule} />
        </Remark>
      )}
      {view.botDecision && failure !== null && (
        <Remark role="alert">The bot has stopped. {failure} The game is kept.</Remark>
      )}
      {(view.playing || !isGameOver(view.scene.state)) && (
        <div className={styles.places}>
          {back ? <PressButton key={back.key} place="back" press={back} /> : <Empty place="back" />}
          {decline ? (
            <PressButton
              key={`decline ${asked}`}
              place="decline"
              press={decline}
              ref={declineRef}
              waiting={declineWaits}
              beat={beat}
            />
          ) : (
            <Empty place="decline" />
          )}
          {confirm ? (
            <PressButton
              key={`confirm ${asked}`}
              place="confirm"
              press={confirm}
              ref={confirmRef}
              waiting={confirmWaits}
              beat={beat}
            />
          ) : (
            <Empty place="confirm" />
          )}
        </div>
      )}
    </footer>
  );
}
