import { buildPlugin } from './build/plugin';
import { main } from './lib/project';

main( buildPlugin );
