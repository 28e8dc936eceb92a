import { expect, it } from 'vitest';
import { folderWith } from '../../fixtures/temp-files';
import { sandboxAdvice } from './sandbox.mjs';

it.each([
  ['kernel/apparmor_restrict_unprivileged_userns', '1\n', '0\n'],
  ['kernel/unprivileged_userns_clone', '0\n', '1\n'],
  ['user/max_user_namespaces', '0\n', '1000\n'],
])('names the command that mends the sandbox only when %s restricts it', (setting, restricted, open) => {
  const runtime = folderWith({ 'chrome-sandbox': '' });
  expect(sandboxAdvice(runtime, folderWith({ [setting]: restricted }))).toContain('sudo chmod 4755');
  expect(sandboxAdvice(runtime, folderWith({ [setting]: open }))).toBeNull();
});
