import { tutorialProgress } from '../../../store/tutorialProgress';

export const { useProgress, setProgress, startOver } = tutorialProgress('tutorial');
