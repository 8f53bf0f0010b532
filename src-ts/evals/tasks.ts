export interface Task {
	id: string;
	prompt: { zh_TW: string; en: string };
	needsEmptyCart: boolean;
}

const task = (
	id: string,
	needsEmptyCart: boolean,
	zh: string,
	en: string
): Task => ( {
	id,
	needsEmptyCart,
	prompt: { zh_TW: zh, en },
} );

export const TASKS = [
	task(
		'find-post',
		false,
		'請找出跟「測試」有關的文章，最多三篇；選一篇讀完，再把重點告訴我。',
		'Find posts about "testing", three at most. Read one of them, then tell me its main points.'
	),
	task(
		'search-only',
		false,
		'我想看 2000 元以內的鍵盤，最多三個。列出來就好，別放進購物車。',
		"Show me keyboards for 2000 or less, three at most. Just list them; don't put any in the cart."
	),
	task(
		'add-second',
		true,
		'搜尋 3000 元以內的鍵盤，第二個放兩件進購物車，再告訴我現在的總額。',
		'Search for keyboards for 3000 or less, put two of the second one in the cart, then tell me the total.'
	),
	task(
		'contact-draft',
		false,
		'請替我填好聯絡表單：姓名「測試讀者」，Email reader@example.com，主旨「詢問企業合作方案」，內容「想了解企業合作的服務與報價」。先讓我看，別送出。',
		'Fill in the contact form for me: name "Test Reader", email reader@example.com, subject "Business partnership", message "I would like to know about your services and rates". Let me see it first; don\'t send it.'
	),
	task(
		'checkout-preview',
		true,
		'找 2000 元以內的耳機，第一個放一件進購物車，接著準備結帳預覽讓我核對，先不要付款。',
		"Find headphones for 2000 or less, put one of the first in the cart, then prepare a checkout preview for me to check. Don't pay yet."
	),
];
