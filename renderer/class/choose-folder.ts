import { call } from '../app/bridge';
import { openFromHome } from '../app/navigation';

export async function chooseClassFolder(): Promise<void> {
  const token = await call('class.choose');
  if (token) await openFromHome('classFolder', { token });
}
