import { handleForm } from '../admin/activity/actions';
import { drawChart } from '../admin/activity/chart';

document.querySelectorAll< HTMLFormElement >( '.webmcp-lab-action' ).forEach( handleForm );

const chart = document.querySelector< HTMLElement >( '.webmcp-lab-chart' );
if ( chart ) {
	drawChart( chart, JSON.parse( chart.dataset.given ?? '' ) );
}
