import { call } from '../app/bridge';
import { startAfresh } from '../app/start-afresh';

export async function chooseClassFolder(): Promise<void> {
  const token = await call('class.choose');
  if (token) await startAfresh('classFolder', { token });
}
