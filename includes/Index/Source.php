<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

/** A kind of content that is searched. */
interface Source {
	/** @return string[] None if the site has no such content. */
	public function post_types(): array;

	/**
	 * @param int[] $ids          Published posts of those types.
	 * @param int   $extent One of Document's.
	 * @return array<int, Document> By id.
	 */
	public function read( array $ids, int $extent ): array;
}
