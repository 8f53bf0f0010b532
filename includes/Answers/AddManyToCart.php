<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

/** The pass for one line of the list. */
final class AddManyToCart extends AddToCart {
}
