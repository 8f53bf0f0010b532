<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Term;
use WebMCPLab\Index\Depth;
use WebMCPLab\Index\Lookup;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Listed;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\ShownWords;
use WP_Post;

/** Finds posts and pages by the text that this visitor is shown. */
final class Search {
	/** Up to this many candidates, all are read and the total is exact. */
	private const MOST_COUNTED = 300;
	private const MOST_READ    = 3000;

	/** @var int[] One page. Best match first; among equals, newest first. */
	public array $ids;
	public int $total;
	public bool $is_total_exact;
	/** Whether a post that belongs on this page may be missing. */
	public bool $may_lack_results;

	private Keyword $keyword;
	private ShownWords $shown;
	/** @var list<array{int, int, int}> The sort key of each match. */
	private array $matches = array();

	public function __construct( Keyword $keyword, int $limit, int $page ) {
		$lookup        = new Lookup( Access::POST_TYPES, $keyword );
		$this->keyword = $keyword;
		$this->shown   = new ShownWords( $lookup->translated );

		$personal             = Database::ids( array( 0, ...Access::personal_page_ids() ) );
		$from                 = "FROM $lookup->from WHERE $lookup->where
			AND p.post_password = '' AND p.ID NOT IN $personal";
		list( $rows, $count ) = $lookup->from
			? Database::first_rows(
				"SELECT p.ID, k.not_in_title, p.post_date $from ORDER BY k.not_in_title, p.post_date DESC, p.ID DESC",
				$from,
				min( self::MOST_READ, $page * $limit + self::MOST_COUNTED )
			)
			: array( array(), 0 );
		Depth::require_within( $page, $limit, $count );

		$first = array_unique( array_merge( $lookup->named, $lookup->unindexed ) );
		array_map( array( $this, 'read' ), array_chunk( $first, 100 ) );
		$is_settled = count( $rows ) === $count;
		$unread     = $count;
		foreach ( array_chunk( $rows, $count > self::MOST_COUNTED ? max( 1, $limit + 1 ) : 100 ) as $chunk ) {
			sort( $this->matches );
			// One match more than the page needs tells that there is a next page.
			$last = $this->matches[ $page * $limit ] ?? null;
			if ( ( $count > self::MOST_COUNTED || $this->shown->are_too_long( $count ) ) && $last
				&& $last < self::sort_key( (int) $chunk[0][1], (string) $chunk[0][2], (int) $chunk[0][0] )
			) {
				$is_settled = true;
				break;
			}
			$this->read( array_diff( array_map( 'intval', array_column( $chunk, 0 ) ), $first ) );
			$unread -= count( $chunk );
		}

		sort( $this->matches );

		$this->ids              = array_map(
			static fn ( array $key ): int => -$key[2],
			array_slice( $this->matches, ( $page - 1 ) * $limit, $limit )
		);
		$this->may_lack_results = ! $is_settled || ! $lookup->is_complete || $this->shown->ran_out;
		$this->is_total_exact   = ! $unread && ! $this->may_lack_results;
		// Where text may be hidden, counting unread posts would tell what it says.
		$this->total = count( $this->matches ) + ( $this->shown->may_be_hidden || ! $this->matches ? 0 : $unread );
	}

	/** @return array{int, int, int} */
	private static function sort_key( int $rank, string $date, int $id ): array {
		return array( $rank, - (int) strtotime( $date ), -$id );
	}

	/** @param int[] $ids */
	private function read( array $ids ): void {
		$ids = array_diff( $ids, Access::personal_page_ids() );
		$this->shown->expect( $ids );
		foreach ( IndexSource::load( Listed::keep( $ids, Access::POST_TYPES ) ) as $post ) {
			$is_public = 'publish' === $post->post_status && '' === $post->post_password
				&& in_array( $post->post_type, Access::POST_TYPES, true );
			$rank      = $is_public ? $this->rank( $post ) : null;
			if ( null !== $rank ) {
				$this->matches[] = self::sort_key( $rank, $post->post_date, $post->ID );
			}
		}
	}

	/** Lower is better; null is no match. */
	private function rank( WP_Post $post ): ?int {
		$title = PageText::title( $post );
		if ( $this->keyword->rules_out( $title ) ) {
			return null;
		}
		$missing = $this->keyword->terms_missing_from( Fold::words( $title ) );
		$labels  = $missing ? Fold::words( IndexSource::labels( $post ) ) : '';
		$in_text = array_filter( $missing, static fn ( Term $term ): bool => ! $term->is_in_label( $labels ) );

		if ( $in_text && ! $this->shown->are_on_page( $post->ID, false, $in_text ) ) {
			return null;
		}
		return $this->keyword->equals( $title ) ? -1 : count( $missing );
	}
}
