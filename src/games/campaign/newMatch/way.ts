import { tabStore } from '../../../store/tabStore';

type Way = 'operation' | 'gm';

/** How the next campaign is to be played. */
export const useWay = tabStore<{ way: Way }>('campaign way', { way: 'operation' });

export const chooseWay = (way: Way): void => useWay.setState({ way });
