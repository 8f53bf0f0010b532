<?php
declare( strict_types=1 );

namespace WebMCPLab\Tests;

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Lock;

final class LockTest extends TestCase {
	public function test_only_one_holder_at_a_time() {
		$first = new Lock( 'one', 60 );
		$this->assertTrue( $first->acquire( 0 ) );
		$this->assertFalse( ( new Lock( 'one', 60 ) )->acquire( 0 ) );
		$this->assertTrue( ( new Lock( 'another', 60 ) )->acquire( 0 ) );
		$first->release();
		$this->assertTrue( ( new Lock( 'one', 60 ) )->acquire( 0 ) );
	}

	public function test_a_dead_holder_loses_the_lock_and_cannot_release_the_next() {
		global $wpdb;
		$dead = new Lock( 'two', 60 );
		$dead->acquire( 0 );
		$wpdb->query(
			$wpdb->prepare(
				"UPDATE $wpdb->options SET option_value = %s WHERE option_name LIKE %s",
				(string) ( time() - 1 ),
				Lock::OPTION_PREFIX . '%'
			)
		);

		$this->assertTrue( ( new Lock( 'two', 60 ) )->acquire( 2 ) );
		$this->assertFalse( $dead->renew() );
		$dead->release();
		$this->assertFalse( ( new Lock( 'two', 60 ) )->acquire( 0 ) );
	}
}
