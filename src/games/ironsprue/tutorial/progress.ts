import { tutorialProgress } from '../../../store/tutorial/progress';

export const progress = tutorialProgress('tutorial');
export const { useProgress, startOver } = progress;
