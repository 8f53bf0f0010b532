import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css';

/** From includes/Owner/Activity/Overview.php. The labels are those of the day, the visits and the calls. */
export interface Days {
	labels: string[];
	days: { day: string; visits: number; calls: number }[];
}

const HEIGHT = 220;
const DAY_SECONDS = 86_400;
const WHOLE_STEPS = [ 1, 10, 100, 1e3, 1e4, 1e5, 1e6 ].flatMap( ( ten ) => [
	ten,
	2 * ten,
	5 * ten,
] );

export function drawChart( host: HTMLElement, { labels, days }: Days ): void {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync( styles );
	document.adoptedStyleSheets.push( sheet );

	const dayText = ( seconds: number | null ): string =>
		seconds === null
			? ''
			: new Date( seconds * 1000 ).toLocaleDateString( document.documentElement.lang, {
					month: 'short',
					day: 'numeric',
					timeZone: 'UTC',
				} );
	const paths = uPlot.paths.bars?.( { size: [ 0.7, 40 ] } );
	const size = (): { width: number; height: number } => ( {
		width: host.clientWidth,
		height: HEIGHT,
	} );

	const chart = new uPlot(
		{
			...size(),
			cursor: { y: false, drag: { x: false } },
			scales: {
				x: {
					time: false,
					range: ( _, min, max ) => [ min - DAY_SECONDS / 2, max + DAY_SECONDS / 2 ],
				},
				y: { range: ( _, _min, max ) => [ 0, Math.max( 1, max ) * 1.1 ] },
			},
			axes: [
				{
					space: 70,
					incrs: [ 1, 2, 7, 14, 30, 90, 180 ].map( ( count ) => count * DAY_SECONDS ),
					values: ( _, ticks ) => ticks.map( dayText ),
					grid: { show: false },
				},
				{ incrs: WHOLE_STEPS },
			],
			series: [
				{ label: labels[ 0 ], value: ( _, seconds ) => dayText( seconds ) },
				{ label: labels[ 2 ], fill: '#9ec2e6', width: 0, paths, points: { show: false } },
				{ label: labels[ 1 ], fill: '#135e96', width: 0, paths, points: { show: false } },
			],
		},
		[
			days.map( ( { day } ) => Date.parse( day ) / 1000 ),
			days.map( ( { calls } ) => calls ),
			days.map( ( { visits } ) => visits ),
		],
		host
	);
	new ResizeObserver( () => chart.setSize( size() ) ).observe( host );
}
