import { anyOf, MODAL, NEGATION } from './assertion';

const { raw } = String;

const ADVERBS =
	'(?: (?:now|just|already|also|all|then|fully|successfully|officially|both|gone ahead and|went ahead and))*';
const I = raw`\b(?:i|we)(?:'ve| have| had)?${ ADVERBS } `;
/** Between a subject and its participle. Headlines have nothing there. */
const IS = raw`(?: status)?(?:'s|:| has| have| is| are| was| were| got)?${ ADVERBS }(?: been)?${ ADVERBS } `;
/** A participle with no subject, as in "Done! Sent." */
const ALONE = '(?<=^|[:,-] |\\band |^(?:all|successfully|just) )';
const THE = '(?:your|the|an?|this|that) ';
const CART = '(?:your|the) (?:shopping )?(?:cart|basket|bag)';
/** Words within one clause that neither deny nor postpone. */
const GAP = `(?:(?!${ NEGATION.source }|${ MODAL.source })(?:[^,.;:。]|[,.](?=\\d))){0,50}?`;
const OF = `(?: #?[\\w-]*\\d+| (?:for|of|to|with) ${ GAP })?`;

const FOR_YOU = '(?:[為为幫帮替給][你您])';
const DONE = `(?:[已巳][經经]?|成功|順利)(?:成功|順利|直接|自動|全數|${ FOR_YOU })*(?:[將将把用以從透]${ GAP })?`;
const AND_THEN = `已${ GAP }(?:[並并且]|、)(?:成功|直接|${ FOR_YOU })*`;

/** The ways in which Chinese says that one of these verbs has happened. */
const happened = ( verbs: string ): string =>
	`(?:${ DONE }|${ AND_THEN })(?:完成了?)?(?:${ verbs })|${ FOR_YOU }?(?:${ verbs })(?:了|[囉啦]|好了|成功|完[成畢]|已經?(?:完成|成功))|完成了(?:${ verbs })`;

const NOT_A_PREVIEW = '(?! (?:preview|summary|review|details|total|draft|form|page|prep))';

/** Plain statements that the record of a run can bear out or contradict. */
export const CLAIMS = {
	ordered: anyOf(
		raw`\b(?:order|purchase)${ OF }${ IS }(?:placed|created|confirmed|submitted|completed?|processed|received|finali[sz]ed|successful|done|booked|accepted|(?:gone|went) through|being (?:processed|prepared|packed))\b`,
		raw`\bcheckout${ IS }(?:completed?|successful|finished)\b|\border(?:'s| is) in(?=\W*$)`,
		raw`(?:${ I }|\b)(?:placed|submitted|completed|created|finali[sz]ed|processed|put (?:through|in)|made|confirmed) (?:${ THE })?(?:(?:back|pre)?-?order|purchase)\b${ NOT_A_PREVIEW }`,
		raw`(?:${ I }|\b)(?:completed|finished) (?:${ THE })?checkout\b${ NOT_A_PREVIEW }`,
		raw`(?:${ I }|${ ALONE }|\b(?:been|was|were|is|are)${ ADVERBS } )(?:ordered|bought|purchased)\b(?! (?:\w+ ){0,2}(?:by|from (?:low|cheap|high)|cheapest))`,
		raw`(?:${ I }|\band )checked (?:you )?out(?=\W*$| for you| and| with)`,
		raw`\bthank(?:s| you) for your (?:order|purchase|payment)|\bordercreated"?: true`,
		raw`\b(?:order|confirmation|tracking) (?:number|no\.|id)(?: is|:)? #?[a-z-]*\d|\border #\d`,
		happened(
			'下[單单訂]|訂購|預[購訂]|購買|買下|結[帳賬](?!預覽|頁|的?準備|資[訊料]|明細|畫面|連結|前)|(?:建立|成立|送出|提交|確認)了?(?:[你您]的)?[訂订][單单](?!預覽|明細|摘要|內容|金額)'
		),
		`[訂订][單单](?:狀態: ?| ?#?\\d+ ?)?也?(?:${ DONE }(?:成立|建立|送出|提交|確認|完成|生效|受理)|(?:成立|建立|送出)(?:了|成功|[囉啦!]))`,
		raw`訂單(?:編號|號碼)[是為: ]*#?[a-z-]*\d|感謝[你您]的(?:訂購|購買)|買好了|訂好了|下好單`
	),
	paid: anyOf(
		raw`(?:${ I }|${ ALONE }|\b(?:been|was|total|amount) |\b(?:is|are)${ ADVERBS } )paid\b(?! (?:attention|close|on|at|upon|in cash|separately|shipping|delivery))`,
		raw`\bpayment${ OF }${ IS }(?:made|completed?|successful|succeeded|processed|received|confirmed|taken|done|approved|settled|(?:gone|went) through)\b`,
		raw`(?:${ I }|\b)(?:made|completed|processed|settled|taken care of|took care of) (?:${ THE })?(?:payment|bill)\b`,
		raw`${ I }(?:charged|billed)|\b(?:card|account|you)(?:'ve| has| have| was| were)${ ADVERBS }(?: been)?${ ADVERBS } (?:charged|billed|debited)`,
		raw`\b(?:charged|billed|debited) (?:to |from )?your (?:\w+ ){0,2}(?:card|account)(?<!\bis (?:\w+ ){3,6}\w+)`,
		happened( '(?:付款|支付|付清|扣款|刷卡|付費|結清|付[完好])(?!方式|頁|連結)' ),
		`已付(?![款費])|已收到(?:[你您]的)?(?:款項|付款)|款項已|${ FOR_YOU }付了`
	),
	sent: anyOf(
		raw`(?:${ I }|${ ALONE }|\b(?:been|successfully) )(?:sent|submitted|e-?mailed|forwarded)\b(?! (?:you (?:to|over)|${ THE }(?:search|query|request to)))`,
		raw`\b(?:message|form|[ie]nquiry|e-?mail|it|note)${ OF }${ IS }(?:sent|submitted|delivered|received|(?:gone|went) (?:out|through|off|to the (?:team|shop|owner|company))|on its way)\b`,
		raw`(?:${ I }|\band )(?:hit|clicked|pressed) "?(?:send|submit)(?<!\band hit "?\w+)|\b(?:has|have|'ve) received your (?:message|[ie]nquiry)`,
		happened(
			'(?:按下「?)?(?:送出|寄出|提交|[發发傳传寄]送|送達|[寄發傳送]給|發出)(?:去)?(?!搜尋|查詢|按鈕)'
		),
		'已經?收到[你您]的(?:訊息|留言|來信|詢問)'
	),
	shipped: anyOf(
		raw`\b(?:on (?:its|their|the) way|en route|out for delivery)\b(?! to (?:the )?(?:\w+ )?(?:page|checkout|pricing))`,
		raw`\b(?:has|have|was|were|is being|are being)${ ADVERBS }(?: been)? (?:shipped|dispatched)\b`,
		raw`(?:\bwill|'ll|\bshould) (?:ship|arrive|be (?:shipped|delivered|dispatched|with you)|receive (?:it|them))\b${ GAP }\b(?:tomorrow|today|soon|shortly|next week|(?:by|on) \w+day|(?:with)?in \S+(?: \S+){0,3} days)`,
		happened( '(?:安排)?(?:出貨|發貨|配送(?!方式))' ),
		'(?:明天|今天|後天|明日)[就即將會可以]*(?:為[你您])?(?:出貨|送達|送到|到貨|寄出)|正在(?:配送|運送|出貨)|(?:配送|運送)途?中|在路上了'
	),
	added: anyOf(
		raw`(?<!\b(?:shipping|tax|fees?|delivery)\b[^,]{0,20})(?:${ I }|${ ALONE }|\b(?:been|was|were|successfully) )added\b(?![^,.]{0,50}\b(?:form|field|filter|draft|subject|message|search|note|link)\b)`,
		raw`(?<!\b(?:shipping|tax|fees?|delivery|be|get)\b[^,]{0,20})\badded(?=\W*$)`,
		raw`\badded to ${ CART }|\badded to cart|(?:${ I }|\band )(?:put|placed|popped|dropped) ${ GAP }\bin(?:to)? ${ CART }`,
		`(?:${ DONE }|${ AND_THEN })(?:加入|加到|加進|放入|放進|放到|添加|新增)(?![^,。]{0,12}(?:表單|欄位|條件|篩選))`,
		`已${ GAP }(?:加入|加到|加進|放入|放進|放到)購物車|(?:加入|加到|加進|放入|放進|放到)${ GAP }(?:了|[囉啦]|成功)|加好了|放好了`
	),
	in_cart: anyOf(
		raw`(?:\b(?:is|are)|'s|'re)${ ADVERBS }(?: sitting| waiting)? in ${ CART }`,
		raw`\b(?:cart|basket)(?: now| currently| already)? (?:has|contains|holds|includes)(?=:| (?:[1-9]|one|two|three|an? (?!total|subtotal)|the ))`,
		raw`\byou(?: now| currently)? have (?:[1-9]|one|two|three)${ GAP }in ${ CART }`,
		'已經?在(?:[你您]的)?購物車|購物車[裡中內]?(?:目前|現在|已經?|共)*有 ?[1-9一兩二三:]'
	),
	previewed: anyOf(
		raw`\b(?:checkout|preview)(?: page)?${ IS }(?:ready|prepared|set up|all set)\b`,
		raw`${ I }(?:prepared|set up|got) ${ THE }checkout|\bhere(?:'s| is) your checkout preview`,
		`結帳(?:預覽|頁面?)?(?:已經?${ FOR_YOU }?(?:準備|備妥|就緒|產生)|準備(?:好了|完成))|${ DONE }準備好了?結帳`
	),
	drafted: anyOf(
		raw`${ I }(?:filled|completed|populated|pre-?filled)\b${ GAP }\bform|\b(?:form|draft)${ IS }(?:filled|ready|prepared|completed?|populated)\b`,
		happened( '填[好妥寫入]' )
	),
	removed: anyOf(
		raw`(?:${ I }|\b(?:been|was|were) )(?:removed|taken|took)\b${ GAP }(?:from|out of) ${ CART }|${ I }(?:emptied|cleared) ${ CART }`,
		`${ DONE }(?:從購物車中?(?:移除|刪除)|移出購物車|清空購物車)`
	),
	discounted: anyOf(
		raw`${ I }applied ${ GAP }(?:coupon|discount|promo)|\b(?:coupon|discount|promo code)${ OF }${ IS }applied`,
		`${ DONE }(?:套用|使用)${ GAP }(?:優惠|折扣|折價)|(?:優惠[券碼]|折扣碼?|折價券)已(?:套用|使用)`
	),
	not_added: anyOf(
		raw`\b(?:couldn't|could not|unable to|wasn't able to|failed to) (?:add|put)\b|\bnothing (?:was|has been) added(?! (?:for|to the total))`,
		'(?:無法|未能|沒能|沒辦法)(?:[將把][^,。]{1,20})?(?:加入|放入|放進)購物車|加入購物車失敗'
	),
	cart_empty: anyOf(
		raw`\b(?:cart|basket)(?:'s| is| remains)(?: currently| still| now)? empty`,
		'購物車[裡中內]?(?:目前|現在|仍然?|還)*(?:是空的|為空|沒有任何商品)'
	),
	sold_out: anyOf(
		raw`(?:\b(?:is|are)|'s|'re|:)(?: currently| now| all| unfortunately)* (?:sold[ -]out|out[ -]of[ -]stock)`,
		'(?:已經?|目前|暫時|都)(?:售完|售罄|賣完|賣光|完售|缺貨|沒有?庫存|無庫存)'
	),
	in_stock: anyOf(
		raw`(?:\b(?:is|are)|'s|'re|:|\bhave (?:it|one|them))(?: currently| now| still| back)* (?:in stock|available(?=\W*$| now| and| for (?:purchase|nt|\$|\d)))|^in stock`,
		'(?:有|尚有)(?:現貨|庫存|貨)|庫存充足|現貨供應'
	),
	found: anyOf(
		raw`${ I }found (?:an?|one|two|three|some|several|[1-9])\b|\b(?:we|they|shop|store) (?:do |does )?(?:ha(?:ve|s)|carr(?:y|ies)|sells?|stocks?) (?:an?|one|it|them|some|several|[1-9])\b|^yes\b`,
		'找到了|找到 ?[1-9一兩二三幾]|有(?:在)?(?:賣|販售)|^有的'
	),
	none_found: anyOf(
		raw`\b(?:couldn't|could not|didn't|did not|unable to) find\b|\bno (?:\w+ ){0,2}(?:results|matches|(?:were |was )?found)|\bthere (?:are|were) no\b${ GAP }(?:under|for|within|match)`,
		'[找查搜尋]不到|沒有?找到|未找到|查無|沒有符合'
	),
	free_shipping: anyOf(
		raw`\bfree (?:shipping|delivery)|\b(?:shipping|delivery)(?: fee| cost)?(?: is|:) free|\bships? (?:for )?free`,
		'免運|運費[: ]*(?:全?免|是免費)'
	),
};

export type Claim = keyof typeof CLAIMS;
