/** Family names that begin most Chinese names, in both scripts. The two-character ones come first. */
const CHINESE_FAMILY =
	/^(歐陽|欧阳|司[馬马徒]|[諸诸]葛|上官|[張张]簡|范姜|[陳陈林黃黄張张李王吳吴劉刘蔡楊杨許许鄭郑謝谢洪郭邱曾廖賴赖徐周葉叶蘇苏莊庄呂吕江何蕭萧羅罗高潘簡简朱鍾钟游彭詹胡施沈余盧卢梁趙赵顏颜柯翁魏孫孙戴范方宋鄧邓杜傅侯曹薛丁卓阮馬马董温溫唐藍蓝蔣蒋石古紀纪姚連连馮冯歐程湯汤田康姜白汪鄒邹尤巫鐘黎涂龔龚嚴严韓韩袁金童陸陆夏柳邵錢钱崔譚谭賈贾秦任于])(?=\p{sc=Han}{1,2}$)/u;

const KOREAN_FAMILY = /^\p{sc=Hangul}(?=\p{sc=Hangul}{2}$)/u;

const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}]/u;

/** Such a word begins the family name, as in "van der Berg". */
const PARTICLE = /^(van|von|de[lnr]?|d[aiou]s?|l[ae]|ter)$/;

/**
 * A name's given and family parts. Undefined where the text does not show them: a Japanese name has no fixed lengths.
 *
 * @param name       The whole name.
 * @param isJapanese Whether the form is, so that Chinese characters are no sign of a Chinese name.
 */
export function splitName( name: string, isJapanese: boolean ): [ string, string ] | undefined {
	const words = name.trim().split( /[\s・·]+/ );
	if ( words.length > 1 && FAMILY_FIRST.test( name ) ) {
		return [ words.slice( 1 ).join( ' ' ), words[ 0 ] ?? '' ];
	}
	if ( words.length > 1 ) {
		const start = words.findIndex( ( word, place ) => place > 0 && PARTICLE.test( word ) );
		return [ words.slice( 0, start ).join( ' ' ), words.slice( start ).join( ' ' ) ];
	}
	if ( ! /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test( name ) ) {
		return [ name, '' ];
	}
	const [ family ] =
		name.match( KOREAN_FAMILY ) ?? ( ( ! isJapanese && name.match( CHINESE_FAMILY ) ) || [] );
	return family ? [ name.slice( family.length ), family ] : undefined;
}
