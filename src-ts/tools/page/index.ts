export { prepareContactMessage } from './prepare-contact-message';
export { navigateToSection } from './navigate-to-section';
export { getNavigationTargets } from './get-navigation-targets';
