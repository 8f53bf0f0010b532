const response = ( parts: object[] ) => ( {
	response: {
		sdkHttpResponse: { headers: { 'set-cookie': 'private' } },
		candidates: [ { content: { role: 'model', parts } } ],
		modelVersion: 'loopback-model',
		usageMetadata: {
			promptTokenCount: 100,
			candidatesTokenCount: 7,
			totalTokenCount: 107,
		},
	},
} );

/** One prompt's entries in the Inspector's Copy trace. */
export const traceTurn = ( prompt: string, tools: string[], answer: string ) => [
	{ userPrompt: { message: prompt } },
	...tools.flatMap( ( tool ) => [
		response( [ { functionCall: { name: `_0_${ tool }`, args: {} } } ] ),
		{
			userPrompt: {
				message: [
					{
						functionResponse: {
							name: `_0_${ tool }`,
							response: { result: '{}' },
						},
					},
				],
			},
		},
	] ),
	response( [ { text: 'Thinking of 999.', thought: true }, { text: answer } ] ),
];

export const RATE_LIMITED_TURN = [
	{ userPrompt: { message: 'Again' } },
	{ error: { name: 'ApiError', status: 429 } },
];
