import { tutorialProgress } from '../../../store/tutorial/progress';

export const progress = tutorialProgress('overcharge tutorial');
