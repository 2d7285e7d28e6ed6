import type { Refusal } from '../engine/core/refusal';
import { notify } from './notice';

/** Shows a refusal as a notice, with its rule. */
export const tellWhy = ({ message, rule }: Refusal): void => notify(message, rule);
