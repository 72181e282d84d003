// The unit tests' runner compiles nothing, so each of its workers has tsx do it.
import { register } from 'tsx/esm/api';

register();
