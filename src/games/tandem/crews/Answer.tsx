import type { ReactNode } from 'react';
import type { Command } from '../../../engine/tandem/model/commands';
import type { ButtonProps } from '../../../ui/kit/Button';
import { Answer as AnswerButton } from '../../../ui/story/Answer';
import { tandem } from '../files/game';

export function Answer({ command, ...button }: ButtonProps & { command: Command }): ReactNode {
  return <AnswerButton game={tandem} commands={[command]} {...button} />;
}
