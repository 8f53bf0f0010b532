<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

/** Whole days in the site's time zone. Today counts as one. */
final class Period {
	public const MOST_DAYS = 365;

	public int $days;
	public string $first;
	public string $last;

	private int $ago;

	public function __construct( int $days, int $ago = 0 ) {
		$this->days  = max( 1, min( $days, self::MOST_DAYS ) );
		$this->ago   = $ago;
		$this->first = Tables::day( $ago + $this->days - 1 );
		$this->last  = Tables::day( $ago );
	}

	public function before(): self {
		return new self( $this->days, $this->ago + $this->days );
	}

	/** @return list<string> Oldest first. */
	public function each_day(): array {
		return array_map( array( Tables::class, 'day' ), range( $this->ago + $this->days - 1, $this->ago ) );
	}
}
