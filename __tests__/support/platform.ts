// Windows has no run bits, POSIX permissions or `sh`.
const isWindows = process.platform === 'win32';

export const onUnix = isWindows ? test.skip : test;
export const describeOnUnix = isWindows ? describe.skip : describe;
