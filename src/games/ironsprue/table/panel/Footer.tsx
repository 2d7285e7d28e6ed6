import clsx from 'clsx';
import type { ReactNode, RefObject } from 'react';
import { isGameOver } from '../../words/progress';
import { askAgain, togglePause } from '../../../../store/match/bots';
import { isBeyondUndo } from '../../../../store/match/commands';
import { useBots, useSeats } from '../../../../store/match/hooks';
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
  press: Press | undefined;
  ref?: RefObject<HTMLButtonElement | null>;
  /** It has arrived under the last press. */
  waiting?: boolean;
  /** The question has only just changed. */
  beat?: boolean;
}

function PressButton({ place, press, ref, waiting = false, beat = false }: PressProps & { press: Press }): ReactNode {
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

function Place({ press, ...props }: PressProps): ReactNode {
  if (press) return <PressButton press={press} {...props} />;
  return <span className={clsx(styles.empty, styles[props.place])} aria-hidden />;
}

/** A plan made since the question changed shows that the player has seen it, so that nothing need wait. */
function useAnswer({ scene, plan, store }: TableView, press: Press | undefined): Pick<PressProps, 'ref' | 'waiting'> {
  const [ref, waiting] = useLatePress({
    meaning: [scene.state.decisions, press?.label].join(),
    expected: !isUnplanned(plan),
    key: press && keyOf(press),
    isFinal: () => isBeyondUndo(store, press?.commands?.() ?? []),
  });
  return { ref, waiting };
}

/** A bot that has failed can be asked again, and two bots can be paused. */
function useBotPress({ scene, botDecision, obstacle, store }: TableView): Press | undefined {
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
  const declining = useAnswer(view, decline);
  const confirming = useAnswer(view, confirm);
  useKeys({ escape: back?.key === 'Esc' ? undefined : () => cancel(view) });
  const refusal = view.draft?.refusal;
  // Each decision has buttons of its own, so that neither the focus nor a double click carries over to the next.
  const asked = view.decision ? view.scene.state.decisions : '';
  return (
    <footer className={styles.footer} data-waiting={beat || declining.waiting || confirming.waiting}>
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
          <Place key={back?.key} place="back" press={back} />
          <Place key={`decline ${asked}`} place="decline" press={decline} {...declining} beat={beat} />
          <Place key={`confirm ${asked}`} place="confirm" press={confirm} {...confirming} beat={beat} />
        </div>
      )}
    </footer>
  );
}
