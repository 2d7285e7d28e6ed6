import { tutorialProgress } from '../../../store/tutorial/progress';

export const progress = tutorialProgress('tandem tutorial');
export const { useProgress, startOver } = progress;
