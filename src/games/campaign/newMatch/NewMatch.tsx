import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { ButtonLink } from '../../../ui/kit/Button';
import { Splash } from '../../../ui/kit/Splash';

export default function NewMatch(): ReactNode {
  return (
    <Splash>
      <h1>Make a company</h1>
      <ButtonLink href={addressOf('home')}>Home</ButtonLink>
    </Splash>
  );
}
