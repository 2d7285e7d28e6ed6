import { tutorialProgress } from '../../../store/tutorial/progress';

export const progress = tutorialProgress('campaign tutorial');
export const { useProgress, startOver } = progress;
