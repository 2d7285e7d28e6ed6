import type { KeyboardEvent, ReactNode } from 'react';
import { type Command, commandSchema } from '../../../engine/campaign/model/commands';
import { refusalOf } from '../../../engine/campaign/perform';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { Remark } from '../../../ui/kit/Remark';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { useStory } from '../table/story';
import styles from './panel.module.css';

export interface OrderProps {
  /** What its button says. */
  action: string;
  /** Or, until there is one, what is still wanted. */
  command: Command | string;
  /** Beside the button. */
  aside?: ReactNode;
  onGiven: () => void;
  children: ReactNode;
}

const TOO_LONG = { message: 'Some of the text is too long. Shorten it where it is marked.', rule: undefined };

/** Fields that make up one of the GM's commands. It says why the rules would refuse before the button is pressed. */
export function Order({ action, command, aside, onGiven, children }: OrderProps): ReactNode {
  const { scene, give } = useStory();
  const isWanting = typeof command === 'string';
  const refusal = isWanting ? null : commandSchema.safeParse(command).success ? refusalOf(scene, command) : TOO_LONG;
  const send = (): void => {
    if (isWanting) notify(command);
    else if (refusal) notify(refusal.message, refusal.rule);
    else if (give([command])) onGiven();
  };
  const press = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey) && target instanceof HTMLTextAreaElement) send();
  };
  return (
    <form
      className={styles.order}
      onKeyDown={press}
      onSubmit={(event) => {
        event.preventDefault();
        if (event.target === event.currentTarget) send();
      }}
    >
      {children}
      <div className={styles.foot}>
        <div className={styles.refusal} role="status">
          {refusal && (
            <Remark>
              {refusal.message} {refusal.rule && <RuleLink rule={refusal.rule} />}
            </Remark>
          )}
        </div>
        {aside}
        <Button primary type="submit" className={styles.send} aria-disabled={isWanting || refusal !== null}>
          {action}
        </Button>
      </div>
    </form>
  );
}
