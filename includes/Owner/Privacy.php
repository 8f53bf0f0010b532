<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** The text that WordPress suggests for the site's privacy policy. */
final class Privacy {
	public static function suggest_policy(): void {
		$paragraphs = array(
			__(
				'If you use a browser with an AI agent, this site lets that agent search our content, read and change your cart, and fill in our contact form for you to send. It cannot send a message, place an order or pay. What your agent reads goes to whoever provides it, under their terms.',
				'webmcp-lab'
			),
			__(
				'If you are logged in and we have turned this on, your agent can read the status, contents and total of your recent orders, but not your address.',
				'webmcp-lab'
			),
			__(
				'Once an agent changes your cart, we keep a record of its latest changes with your cart, so that none is made twice. Your browser tab keeps the last change and any contact draft until it is closed.',
				'webmcp-lab'
			),
			__(
				'We count what agents do here, and keep the counts for two years. We keep search words that found nothing for 90 days, without e-mail addresses or phone numbers. None of this holds your IP address or account, and no cookie is set for it. An order is marked if an agent added one of its items.',
				'webmcp-lab'
			),
			__(
				'If we have turned this on, we also keep for 14 days which tools your agent called, with its search words, products and quantities, and whether each call worked. That holds no message, coupon or postcode, and is not tied to an order.',
				'webmcp-lab'
			),
		);
		wp_add_privacy_policy_content( 'WebMCP Lab', wpautop( esc_html( implode( "\n\n", $paragraphs ) ) ) );
	}
}
